import { expect, test } from 'vitest';
import { matchDecision } from '../../../src/core/guards/decision';

const trips = (word, path, added) =>
  Boolean(matchDecision({ id: 'D-1', avoid: [word] }, { commands: [], writes: [{ path, added, removed: '' }] }));

test.each([
  ['lodash', 'a.ts', "import { debounce } from 'lodash/fp';"],
  ['lodash', 'a.ts', "import {\n  debounce,\n} from 'lodash';"],
  ['lodash', 'a.js', "const lodash = await import('lodash');"],
  ['@mui/material', 'a.tsx', "import Button from '@mui/material/Button';"],
  ['Redis', 'a.py', 'import os, redis'],
  ['pandas', 'a.py', 'import pandas as pd'],
  ['pandas', 'a.py', 'from pandas.io import sql'],
  ['logrus', 'a.go', 'import (\n\tlog "github.com/sirupsen/logrus"\n)'],
  ['tokio', 'a.rs', 'use tokio::sync::Mutex;'],
  ['tokio', 'a.rs', '#[tokio::main]'],
  ['lombok', 'A.java', 'import lombok.Data;'],
  ['boost', 'a.cpp', '#include <boost/asio.hpp>'],
  ['sidekiq', 'a.rb', "require 'sidekiq'"],
  ['jquery', 'a.html', '<script src="https://cdn.example.com/jquery.min.js"></script>'],
  ['useEffect', 'a.tsx', "import { useEffect } from 'react';"],
  ['jest', 'package.json', '    "test": "tsc && jest --ci",'],
  ['jest', 'package.json', '    "jest": "^29",'],
  ['celery', 'requirements/dev.txt', 'Celery[redis]>=5'],
  ['celery', 'pyproject.toml', 'dependencies = ["flask", "celery>=5"]'],
  ['serde', 'Cargo.toml', 'serde = { version = "1" }'],
  ['lombok', 'pom.xml', '<artifactId>lombok</artifactId>'],
  ['logrus', 'go.mod', 'require github.com/sirupsen/logrus v1.9.0'],
  ['mongo', 'compose.yaml', '    image: mongo:7'],
  ['mongo', 'Dockerfile', 'FROM mongo:7 AS db'],
  ['celery', 'Dockerfile', 'RUN apt-get update && pip install celery'],
  ['yarn', '.github/workflows/ci.yml', '      - run: yarn install'],
  ['yarn', 'setup.sh', 'yarn'],
  ['redis', '.env', 'CACHE_DRIVER=redis'],
  ['eval', 'a.js', 'const value = eval(text);'],
  ['eval', 'a.py', '    return eval(text)'],
  ['eval', 'a.js', 'const shown = `is ${eval(text)}`;'],
  ['toFixed', 'a.jsx', '<p>Total {price.toFixed(2)}</p>'],
  ['innerHTML', 'a.js', 'node.innerHTML = text;'],
  ['unwrap', 'a.rs', "fn f<'a>(x: &'a str) { g(x).unwrap(); }"],
  ['axios', 'a.js', 'const { data } = await axios.get(url);'],
  ['unshaded', 'a.gdshader', 'render_mode unshaded, cull_disabled;'],
  ['unshaded', 'a.gdshader', 'render_mode blend_mix, unshaded;'],
  ['any', 'a.ts', 'function f(x: any) {}'],
  ['any', 'a.ts', 'const all: Record<string, any> = {};'],
  ['var', 'a.js', 'var count = 1;'],
  ['debugger', 'a.jsx', '  debugger;'],
  ['unsafe', 'a.rs', '    unsafe { free(p) }'],
  ['important', 'a.css', 'a { color: red !important; }'],
  ['marquee', 'a.html', '<p><marquee>New</marquee></p>'],
  ['CASCADE', 'a.sql', 'DROP TABLE users CASCADE;'],
])('%j is used in %s by %j', (word, path, text) => {
  expect(trips(word, path, text)).toBe(true);
});

test.each([
  ['express', 'a.js', "const label = 'Choose express delivery';"],
  ['express', 'a.js', "ship(order, 'express');"],
  ['express', 'a.js', 'const help = `\n  Use express for speed.\n`;'],
  ['express', 'a.py', 'HELP = """\nimport express goods\n"""'],
  ['express', 'a.jsx', '<li>Free express shipping</li>'],
  ['express', 'a.jsx', "<p>\n  We don't offer express here.\n</p>"],
  ['express', 'a.js', "fetch('https://example.com/express/rates');"],
  ['express', 'a.html', '<a href="https://example.com/express">Rates</a>'],
  ['express', 'a.js', 'const rates = { express: 9, standard: 4 };'],
  ['express', 'a.js', 'if (order.express) hurry();'],
  ['express', 'a.js', "import { express } from './shipping';\nexpress(order);"],
  ['express', 'a.js', "import rates from '../express';"],
  ['express', 'a.ts', 'function price(weight: number, express = false) {\n  return express ? 9 : 4;\n}'],
  ['express', 'a.js', 'const [express, setExpress] = useState(false);\nif (express) hurry();'],
  ['express', 'a.js', 'class A {\n  express(order) {\n  }\n}\nnew A().express(1);'],
  ['express', 'package.json', '  "description": "express checkout",'],
  ['express', 'package.json', '  "keywords": ["express"],'],
  ['express', 'locales/en.json', '  "fast": "express",'],
  ['requests', 'a.py', 'requests = []\nrequests.append(1)'],
  ['requests', 'a.py', 'def drain(requests):\n    requests.clear()'],
  ['requests', 'a.py', 'for requests in batches:\n    send(requests)'],
  ['requests', 'a.py', 'from app.requests import Form'],
  ['requests', 'a.py', 'Limit(requests=5)'],
  ['requests', 'a.py', 'log.info(f"{n} requests served")'],
  ['requests', 'a.go', 'requests := 0\nrequests++'],
  ['requests', 'A.java', 'List<Call> requests = load();\nrequests.clear();'],
  ['requests', 'a.sql', 'select id from requests;'],
  ['requests', 'pod.yaml', '  resources:\n    requests:\n      cpu: 1'],
  ['requests', 'a.sh', 'echo "10 requests"; pip uninstall requests'],
  ['requests', 'a.css', '.requests { color: red; }'],
  ['eval', 'a.py', 'def eval(node):\n    return eval(node.left)'],
  ['lodash', 'a.py', `text.replace("import _ from 'lodash'", '')`],
])('%j is not used in %s by %j', (word, path, text) => {
  expect(trips(word, path, text)).toBe(false);
});

test('other avoided text is matched letter for letter, in a string too', () => {
  expect(trips('SELECT *', 'a.js', "query('SELECT * FROM users');")).toBe(true);
});
