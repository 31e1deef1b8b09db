import { loadBundle } from '../store/cache/code';

(loadBundle('main.js') as { runCli(): void }).runCli();
