import fs from 'node:fs';

/** The size of a heap snapshot's nodes. Compiled code is counted apart: V8 adds to it for as long as it optimises. */
export function weighSnapshot(file) {
  const { snapshot, nodes } = JSON.parse(fs.readFileSync(file, 'utf8'));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = ['type', 'self_size'].map((name) => fields.indexOf(name));
  const weight = { objects: 0, dataBytes: 0, codeBytes: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const kind = types[type][nodes[at + type]];
    weight[kind === 'code' ? 'codeBytes' : 'dataBytes'] += nodes[at + size];
    if (kind === 'object') weight.objects++;
  }
  return weight;
}
