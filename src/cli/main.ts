import { ACTIONS } from '../actions';
import type { Door } from '../actions/door';
import { runAction } from '../actions/run';
import { messageOf } from '../core/refusal';
import { loadBundle } from '../store/cache/code';
import { errorCode } from '../store/files/disk';
import { parseCommandLine } from './arguments';
import { runCommand } from './command';
import { DOORS } from './help';
import { terminalHost } from './terminal';
import { usageFault } from './usage';

// The launcher sets it to run on an editor's Node. An agent or a gate that we start must not inherit it.
delete process.env.ELECTRON_RUN_AS_NODE;

// A reader that has seen enough, such as `head`, is no fault, nor is a terminal that was closed.
process.stdout.on('error', (error) => {
  if (errorCode(error) !== 'EPIPE' && errorCode(error) !== 'EIO') throw error;
});

const argv = process.argv.slice(2);
const first = argv.find((word, index) => !word.startsWith('-') && !['-C', '--session'].includes(argv[index - 1] ?? ''));
const door = DOORS.find(({ name }) => name === first);

function serveMcp(): void {
  const { folder, session, fault } = parseCommandLine(argv.toSpliced(argv.indexOf('mcp'), 1));
  if (fault !== undefined) {
    console.error(messageOf(usageFault('mcp', fault)));
    process.exitCode = 2;
    return;
  }
  const { serve } = loadBundle('mcp.js') as { serve: (door: Door) => void };
  serve({ actions: ACTIONS, run: runAction, host: { runtime: terminalHost(true).runtime }, folder, session });
}

if (!door) void runCommand(argv).then((code) => (process.exitCode = code));
else if (argv.includes('--help')) console.log(`Usage: carryover ${door.usage}\n\n${door.summary}`);
else if (door.name === 'mcp') serveMcp();
else loadBundle('hook-main.js');
