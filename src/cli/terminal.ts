import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline/promises';
import type { Host } from '../actions/context';
import type { Launch } from '../agents/agent';
import { Refusal } from '../core/refusal';

/** Stored text must not move the cursor or retitle the window. */
export const printable = (text: string): string => text.replace(/(?![\n\t])\p{Cc}/gu, ' ');

async function ask(question: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return (await terminal.question(printable(question))).trim();
  } finally {
    terminal.close();
  }
}

const person: Host['person'] = {
  async choose(question, choices, orNew = false) {
    const listed = choices.map((choice, index) => `  ${index + 1}. ${choice}\n`).join('');
    const answer = await ask(`${listed}${question}: `);
    const chosen = choices.includes(answer) ? answer : choices[Number(answer) - 1];
    // A small number that is not in the list is a slip, and no name.
    return chosen ?? (orNew && !/^\d{0,2}$/.test(answer) ? answer : undefined);
  },
  confirm: async (question) => /^(?:y|yes|)$/i.test(await ask(`${question} [Y/n] `)),
};

function launch({ command: [program, ...words], env, cwd }: Launch): Promise<number> {
  // Ctrl+C is the agent's to answer.
  process.on('SIGINT', () => undefined);
  return new Promise((resolve, reject) => {
    spawn(program, words, { cwd, env: { ...process.env, ...env }, stdio: 'inherit' })
      .on('error', (error) => reject(new Refusal('not-found', `Could not start ${program}: ${error.message}`)))
      .on('exit', (code) => resolve(code ?? 1));
  });
}

export const terminalHost = (json: boolean): Host => ({
  runtime: { bundles: __dirname, node: process.execPath },
  launch,
  stream(text) {
    // A run whose terminal was closed must still come to its end.
    if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => undefined);
    process.stderr.write(text);
  },
  // Node makes its streams at their first use, which takes a few milliseconds.
  get person() {
    return !json && process.stdin.isTTY && process.stderr.isTTY ? person : undefined;
  },
});
