// Stands in front of the extension's bundle, inside the extension host, and answers the benchmark over a socket.
const fs = require('node:fs');
const http = require('node:http');
const { Session } = require('node:inspector/promises');
const path = require('node:path');
const vscode = require('vscode');

const READS = ['readFileSync', 'readdirSync', 'openSync', 'statSync', 'lstatSync', 'existsSync'];

/** Runs `work`, and returns the paths below `folder` that it looked at. */
function pathsReadBy(folder, work) {
  const paths = [];
  const originals = Object.fromEntries(READS.map((name) => [name, fs[name]]));
  for (const name of READS)
    fs[name] = (file, ...rest) => {
      if (String(file).startsWith(folder)) paths.push(String(file));
      return originals[name](file, ...rest);
    };
  try {
    work();
  } finally {
    Object.assign(fs, originals);
  }
  return paths;
}

exports.activate = (context) => {
  const [startedAt, cpuBefore] = [performance.now(), process.cpuUsage()];
  const reads = pathsReadBy(vscode.workspace.workspaceFolders[0].uri.fsPath, () =>
    require('./dist/extension.js').activate(context),
  );
  const { user, system } = process.cpuUsage(cpuBefore);
  const activation = { time: performance.now() - startedAt, cpu: (user + system) / 1000, reads: reads.length };

  const inspector = new Session();
  inspector.connect();
  const socket = path.join(__dirname, 'probe.sock');
  fs.rmSync(socket, { force: true });
  http
    .createServer(async ({ url, headers }, response) => {
      const method = url.slice(1);
      response.end(
        JSON.stringify(
          method === 'activation' ? activation : await inspector.post(method, JSON.parse(headers.parameters)),
        ),
      );
    })
    .listen(socket);
};
