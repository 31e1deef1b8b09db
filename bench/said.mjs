// Counts the standing statements that the hook sends on, when the agent records nothing. See docs/said.md.
// Usage: npm run bench:said -- DIR
// DIR holds conversations.json: { conversations: [{ id, language, prompts: [{ text, standing: [SPAN] }] }] }.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { projectRoot, run, runScript, SetupError } from '../scripts/tools/programs.mjs';
import { environmentOf } from './speed/measure.mjs';

/** 3,500 bytes are what a full briefing leaves. */
const LIMITS = [undefined, 3500, 2500, 1500];
/** The limits at which each miss is named. */
const LISTED = [undefined, 2500];
const JOINED = 3;
const TARGETS = { alone: 0.95, joined: 0.8 };

function createJob(folder) {
  const [cwd, home] = ['project', 'home'].map((name) => fs.mkdtempSync(path.join(folder, name)));
  const env = { ...environmentOf(home), CARRYOVER_SESSION: 'job' };
  const node = (bundle, words, input) =>
    execFileSync(process.execPath, [path.join(projectRoot, 'dist', bundle), ...words], {
      cwd,
      env,
      input,
      encoding: 'utf8',
    });
  node('cli.js', ['session', 'new', 'job', '--goal', 'Do what is asked']);
  return {
    /** Sends one of Claude Code's events, and gives what the model would be shown. */
    hook(id, name, fields) {
      const reply = node(
        'hook.js',
        ['hook', 'claude'],
        JSON.stringify({ hook_event_name: name, session_id: id, cwd, ...fields }),
      );
      return JSON.parse(reply || '{}').hookSpecificOutput?.additionalContext ?? '';
    },
    limit: (saidBytes) => fs.writeFileSync(path.join(cwd, '.carryover.json'), JSON.stringify({ saidBytes })),
  };
}

/** For each limit and occasion, every standing statement of the conversations and whether it was sent. */
function play(conversations, folder) {
  const { hook, limit } = createJob(folder);
  for (const { id, prompts } of conversations) {
    hook(id, 'SessionStart', { source: 'startup' });
    for (const { text } of prompts) hook(id, 'UserPromptSubmit', { prompt: text });
    hook(id, 'Stop');
  }
  const standing = conversations.flatMap(({ id, language, prompts }) =>
    prompts.flatMap((prompt) => (prompt.standing ?? []).map((span) => ({ id, language, span }))),
  );
  const oneLine = (text) => text.normalize('NFC').replace(/\s+/g, ' ');
  return LIMITS.flatMap((bytes) => {
    limit(bytes);
    const occasions = { compaction: [conversations.at(-1).id, 'compact'], tomorrow: [`tomorrow-${bytes}`, 'startup'] };
    return Object.entries(occasions).flatMap(([occasion, [id, source]]) => {
      const sent = oneLine(hook(id, 'SessionStart', { source }));
      hook(id, 'SessionEnd');
      return standing.map((each) => ({ ...each, bytes, occasion, isSent: sent.includes(oneLine(each.span)) }));
    });
  });
}

const shareOf = (results) => results.filter(({ isSent }) => isSent).length / results.length;
const cell = (results) =>
  results.length > 0
    ? `${Math.round(shareOf(results) * 100)}% (${results.filter(({ isSent }) => isSent).length}/${results.length})`
    : '';

/** Prints the rows of one kind of job, and tells whether it meets its target with no limit. */
function report(name, results, target) {
  const languages = [...new Set(results.map(({ language }) => language))];
  const where = (bytes, occasion) => results.filter((each) => each.bytes === bytes && each.occasion === occasion);
  console.log(`\n${name}\n\n| block | after a compaction | next conversation | ${languages.join(' | ')} |`);
  console.log(`|${' --- |'.repeat(3 + languages.length)}`);
  for (const bytes of LIMITS) {
    const next = where(bytes, 'tomorrow');
    const byLanguage = languages.map((language) => next.filter((each) => each.language === language));
    console.log(
      `| ${bytes ?? 'default'} | ${[where(bytes, 'compaction'), next, ...byLanguage].map(cell).join(' | ')} |`,
    );
  }
  for (const bytes of LISTED)
    for (const { id, span, isSent } of where(bytes, 'tomorrow'))
      if (!isSent) console.log(`Missed with the block at ${bytes ?? 'default'}, in ${id}: ${span}`);
  const isMet = ['compaction', 'tomorrow'].every((occasion) => shareOf(where(undefined, occasion)) >= target);
  console.log(`The target of ${target * 100}% is ${isMet ? 'met' : 'MISSED'}.`);
  return isMet;
}

await runScript(() => {
  const file = path.join(process.argv[2] ?? '', 'conversations.json');
  if (!fs.existsSync(file))
    throw new SetupError('Give a folder that holds conversations.json: npm run bench:said -- DIR');
  const { conversations } = JSON.parse(fs.readFileSync(file, 'utf8'));
  run([process.execPath, 'esbuild.mjs', 'doors'], { advice: 'Run "npm ci" first.' });
  const folder = fs.mkdtempSync(path.join(fs.realpathSync(os.tmpdir()), 'carryover-bench-'));
  try {
    const inJobsOf = (size) =>
      conversations.flatMap((_, at) => (at % size === 0 ? play(conversations.slice(at, at + size), folder) : []));
    const met = [
      report('One conversation to a job', inJobsOf(1), TARGETS.alone),
      report(`${JOINED} conversations to a job`, inJobsOf(JOINED), TARGETS.joined),
    ];
    if (met.includes(false)) process.exitCode = 1;
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
});
