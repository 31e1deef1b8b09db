import { loadBundle } from '../store/cache/code';

loadBundle('hook-main.js');
