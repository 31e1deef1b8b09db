// Stands in front of the extension's bundle, inside the extension host, and answers the benchmark over a socket.
const fs = require('node:fs');
const http = require('node:http');
const { Session } = require('node:inspector/promises');
const path = require('node:path');
const v8 = require('node:v8');
const vscode = require('vscode');

const READS = ['readFileSync', 'readdirSync', 'openSync', 'statSync', 'lstatSync', 'existsSync'];

/** Gives a function that ends the measurement, with its time and how many paths of the project were looked at. */
function startMeasuring() {
  const folder = vscode.workspace.workspaceFolders[0].uri.fsPath;
  const originals = Object.fromEntries(READS.map((name) => [name, fs[name]]));
  let reads = 0;
  for (const name of READS)
    fs[name] = (file, ...rest) => {
      if (String(file).startsWith(folder)) reads++;
      return originals[name](file, ...rest);
    };
  const [startedAt, cpuBefore] = [performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(cpuBefore);
    Object.assign(fs, originals);
    return { time: performance.now() - startedAt, cpu: (user + system) / 1000, reads };
  };
}

exports.activate = (context) => {
  // Timers of one length run in order, so these two enclose the one in which the extension loads the rest of itself.
  let endLoading;
  setTimeout(() => (endLoading = startMeasuring()));
  const endActivation = startMeasuring();
  require('./dist/extension.js').activate(context);
  const activation = endActivation();
  setTimeout(() => (activation.loading = endLoading()));

  const own = {
    activation: () => activation,
    snapshot: () => v8.writeHeapSnapshot(path.join(__dirname, 'host.heapsnapshot')),
  };
  const inspector = new Session();
  inspector.connect();
  const socket = path.join(__dirname, 'probe.sock');
  fs.rmSync(socket, { force: true });
  http
    .createServer(async ({ url, headers }, response) => {
      const method = url.slice(1);
      const answer = own[method]?.() ?? (await inspector.post(method, JSON.parse(headers.parameters)));
      response.end(JSON.stringify(answer));
    })
    .listen(socket);
};
