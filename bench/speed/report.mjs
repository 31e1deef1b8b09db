import fs from 'node:fs';

const PAGE = new URL('../../docs/performance.md', import.meta.url);
const FIGURES = /(?<=<!-- figures -->\n)[^]*(?=<!-- end of figures -->)/;

const cell = (value, digits = 0) =>
  value?.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits }) ?? '';

/** Whether the figures keep the store's limits, if it has any for this work. */
function verdict({ work, own, ratio, peer }, limits) {
  const limit = limits?.[work.target];
  const againstPeer = work.target === 'command';
  if (limit === undefined || (againstPeer && !peer)) return '';
  const isFast = againstPeer ? peer.wall / own.wall >= limit : ratio <= limit;
  const missed = [!isFast && 'time', own.memory > limits.memory && 'memory'].filter(Boolean);
  return `${againstPeer ? '≥' : '≤'} ${limit} ×: ${missed.length > 0 ? `MISSED (${missed.join(', ')})` : 'met'}`;
}

/** Without the columns that are empty. */
function markdownTable(header, rows) {
  const used = header.map((_, column) => column).filter((column) => rows.some((row) => row[column]));
  const widths = header.map((name, column) => Math.max(name.length, ...rows.map((row) => row[column].length)));
  const line = (row) => `| ${used.map((column) => row[column].padEnd(widths[column])).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  return [...[header, rule, ...rows].map(line), ''].join('\n');
}

/** One store's figures. */
export function tableOf({ title, limits }, results) {
  const [{ against, baseline: first }] = results;
  const header = [
    'work',
    'ms',
    'CPU ms',
    'MiB',
    `× ${against}`,
    'Backlog.md ms',
    'CPU ms',
    'MiB',
    '× its speed',
    'target',
  ];
  const figures = (summary) => [cell(summary?.wall), cell(summary?.cpu), cell(summary?.memory)];
  const rows = results.map((result) => {
    const { work, own, peer } = result;
    const ratio = cell(result.ratio, 2) + (result.against === against ? '' : ` × ${result.against}`);
    const ratios = [ratio, ...figures(peer), cell(peer && peer.wall / own.wall, 1)];
    return [work.name, ...figures(own), ...ratios, verdict(result, limits)];
  });
  return `### ${title}\n\n${markdownTable(header, [[against, ...figures(first), ...Array(6).fill('')], ...rows])}`;
}

export function headlineTable(timed) {
  const rows = timed.flatMap(({ store, results }) =>
    results.map((result) => {
      const { work, own, peer, against } = result;
      const ratio = peer
        ? `${cell(peer.wall / own.wall, 1)} × Backlog.md's speed`
        : `${cell(result.ratio, 2)} × ${against}`;
      const place = work.target === 'elsewhere' ? '' : store.title;
      return [work.name, place, cell(own.wall), cell(own.memory), ratio, verdict(result, store.limits)];
    }),
  );
  return markdownTable(['work', 'with', 'ms', 'MiB', 'ratio', 'target'], rows);
}

export function writeFigures(text) {
  const page = fs.readFileSync(PAGE, 'utf8');
  if (!FIGURES.test(page)) throw new Error('docs/performance.md has lost the comments around its figures.');
  fs.writeFileSync(
    PAGE,
    page.replace(FIGURES, () => `\n${text}\n`),
  );
}
