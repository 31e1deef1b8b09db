// A scripted stand-in for an agent, with one attempt. All that it knows of earlier work is handoff.md.
import fs from 'node:fs';
import { cappedAt, carryoverIn, FEES, SESSION } from './example.mjs';

/** In the order in which it would think of them. */
const IDEAS = [
  { title: 'Every book has a price to cap the fee at', cap: 'priceInCents' },
  { title: 'A book with no price needs a cap of its own', cap: 'priceInCents ?? 2000' },
];

const carryover = carryoverIn(process.cwd());
const say = (text) => console.log(`  [process ${process.pid}] ${text}`);

const handoffFile = `store/${SESSION}/handoff.md`;
const handoff = fs.existsSync(handoffFile) ? fs.readFileSync(handoffFile, 'utf8') : '';
const discarded = /^## Discarded hypotheses\n([^]*?)^## /m.exec(handoff)?.[1] ?? '';
say(handoff ? `reads ${handoffFile}` : 'finds no handoff');
for (const { title } of IDEAS) if (discarded.includes(title)) say(`avoids: ${title}`);

const idea = IDEAS.find(({ title }) => !discarded.includes(title));
say(`tries: ${idea.title}`);
carryover('hypothesis', 'set', idea.title);
fs.writeFileSync(FEES, cappedAt(fs.readFileSync(FEES, 'utf8'), idea.cap));
const { passed, text } = carryover('gate', 'run');
const [verdict] = text.split('\n');
say(verdict);

if (!passed) {
  carryover('hypothesis', 'discard', '--why', verdict);
  carryover('handoff');
  // It would go on working here, if it were not killed.
  process.send('failed');
  setInterval(() => {}, 1000);
}
