import { createRequire } from 'node:module';
import { errorCode } from '../store/files/disk';
import { runCommand } from './command';
import { DOORS } from './help';

// The launcher sets it to run on an editor's Node. An agent or a gate that we start must not inherit it.
delete process.env.ELECTRON_RUN_AS_NODE;

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', (error) => {
  if (errorCode(error) !== 'EPIPE') throw error;
});

const argv = process.argv.slice(2);
const first = argv.find((word, index) => !word.startsWith('-') && !['-C', '--session'].includes(argv[index - 1] ?? ''));
const door = DOORS.find(({ name }) => name === first);

if (!door) void runCommand(argv).then((code) => (process.exitCode = code));
else if (argv.includes('--help')) console.log(`Usage: carryover ${door.usage}\n\n${door.summary}`);
else createRequire(__filename)(`./${door.name}.js`);
