// A process of its own, so that the downloads can run beside the checks.
import { runScript } from './tools/programs.mjs';
import { prepareFor, PROJECTS } from './tools/test-projects.mjs';

await runScript(() => prepareFor(PROJECTS));
