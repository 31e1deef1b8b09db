import { loadBundle } from '../store/cache/code';

loadBundle('cli-main.js');
