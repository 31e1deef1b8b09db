// Preloaded into the CLI, to have something happen at an exact step of a write.
const fs = require('node:fs');

const { atStep, onlyMarkdown, beforeRenameOf, signal, append } = JSON.parse(process.env.INTERRUPT);
let [step, happened] = [0, false];

for (const name of ['mkdirSync', 'writeFileSync', 'renameSync', 'rmSync', 'rmdirSync', 'copyFileSync']) {
  const original = fs[name];
  fs[name] = (...parameters) => {
    const isRename = name === 'renameSync' && parameters[1] === beforeRenameOf;
    const isStaging = name === 'writeFileSync' && append && parameters[0].includes('.lock');
    const isCounted = !onlyMarkdown || (/rename|copy/.test(name) && parameters[1].endsWith('.md'));
    if (!happened && ((isCounted && ++step === atStep) || isRename || isStaging)) {
      happened = true;
      if (append) fs.appendFileSync(append.file, append.text);
      else {
        // Half of what was to be written, as a power cut leaves it.
        if (name === 'writeFileSync') original(parameters[0], parameters[1].slice(0, parameters[1].length / 2));
        fs.writeSync(2, 'interrupted\n');
        process.kill(process.pid, signal);
      }
    }
    return original(...parameters);
  };
}
