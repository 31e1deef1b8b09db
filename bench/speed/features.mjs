import fs from 'node:fs';
import path from 'node:path';

/** Uses each feature that costs nothing until it is first used, as a person would. */
export function useEveryFeature({ cwd, carryover, command }) {
  fs.writeFileSync(path.join(cwd, '.carryover.json'), '{ "retrospectives": true }\n');
  fs.mkdirSync(path.join(cwd, 'specs'));
  const specs = ['loans', 'holds', 'fees'].map((name) => `specs/${name}.md`);
  for (const spec of specs) fs.writeFileSync(path.join(cwd, spec), `# ${spec}\n\nA loan lasts three weeks.\n`);
  const git = (...words) => command(['git', '-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', ...words]);
  git('add', 'src', 'specs');
  git('commit', '-qm', 'Start');

  carryover('plan', 'set', '--gate', 'test=node -e 0', '--budget-actions', '100000', '--budget-time', '1000h');
  for (const spec of specs) {
    carryover('pin', spec, '--reason', 'The rules for lending');
    carryover('fact', 'add', `A loan lasts three weeks, says ${spec}`, '--source', spec);
    carryover('memory', 'approve', carryover('memory', 'propose', `Read ${spec} first`).stdout.split(' ')[0].trim());
  }
  carryover('step', 'plan', 'DONE', 'specs/loans.md');
  carryover('reference', 'add', 'https://example.com/catalogue', '--takeaway', 'Pages hold 100', '--use', 'Batching');
  carryover('question', 'add', 'Why batches?', '--concept', 'paging', '--category', 'api', '--trigger', 'user-asked');
  carryover('progress', 'add', '--next', 'Renew loans in batches');
  carryover('wrap', '--did', 'Moved the holds', '--discovered', 'The service pages by 100', '--next', 'Move the fees');
  carryover('handoff');
}
