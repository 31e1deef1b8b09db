import { dialectOf } from './dialects/index.js';
import { launchArgumentsOf } from './launch-arguments.js';
import { startScriptedModel } from './scripted-model.js';
import { openPane } from './tmux.js';
import { waitFor } from './wait.js';

// Both interfaces draw their prompt a moment before a dialog or a spinner replaces it.
const POLLS_TO_SETTLE = 5;
const PRESS_AGAIN_MS = 1000;

/** Runs the agent's real interactive interface, and resolves once it waits for a prompt. */
export async function openAgentTerminal(options) {
  const { agent, cwd, args = [] } = options;
  const { ready, busy, dialogs } = dialectOf(agent).terminal;
  const launchArguments = launchArgumentsOf(options);
  const model = await startScriptedModel(options);
  let pane;

  const onScreen = (what) => ({ describe: () => `${what}. The screen:\n${pane.screen()}` });

  async function waitUntilIdle() {
    let idlePolls = 0;
    await waitFor(
      async () => {
        model.throwIfScriptFailed();
        const screen = pane.screen();
        if (pane.hasExited()) throw new Error(`${agent} exited. The screen:\n${screen}`);
        const dialog = dialogs.find(({ shows }) => shows.test(screen));
        if (dialog) await answer(dialog);
        idlePolls = !dialog && ready.test(screen) && !busy.test(screen) ? idlePolls + 1 : 0;
        return idlePolls >= POLLS_TO_SETTLE;
      },
      onScreen(`${agent}'s prompt`),
    );
  }

  async function answer({ shows, keys }) {
    pane.press(...keys);
    await waitFor(() => !shows.test(pane.screen()), onScreen(`the dialog ${shows} to close`));
  }

  async function send(text) {
    await waitUntilIdle();
    const before = pane.screen();
    pane.paste(text);
    await waitFor(() => pane.screen() !== before && pane.screen().includes(text), onScreen('the text to appear'));
    await waitUntilIdle();
    const typed = pane.screen();
    pane.press('Enter');
    await waitFor(() => pane.screen() !== typed, onScreen('the text to be sent'));
  }

  /**
   * Takes the first choice of each dialog until the screen shows `outcome`. A dialog ignores keys for a moment after it
   * opens, and a slow agent hands a repeated key to the next one, so the dialogs between cannot be waited for.
   */
  async function acceptUntil(outcome) {
    let pressedAt = 0;
    await waitFor(
      () => {
        if (outcome.test(pane.screen())) return true;
        if (Date.now() - pressedAt < PRESS_AGAIN_MS) return false;
        pressedAt = Date.now();
        pane.press('Enter');
      },
      onScreen(String(outcome)),
    );
  }

  async function close() {
    pane?.close();
    model.close();
  }

  try {
    pane = openPane([model.launcher, ...launchArguments, ...args], { cwd, env: model.env });
    await waitUntilIdle();
  } catch (error) {
    await close();
    throw error;
  }

  return {
    model,
    requests: model.requests,
    send,
    acceptUntil,
    press: pane.press,
    screen: pane.screen,
    waitUntilIdle,
    waitForScreen: (pattern) =>
      waitFor(() => model.throwIfScriptFailed() ?? pattern.test(pane.screen()), onScreen(String(pattern))),
    waitForTurn: (predicate, { timeoutMs } = {}) => model.waitForTurn(predicate, { timeoutMs, context: pane.screen }),
    waitForExit: () => waitFor(pane.hasExited, onScreen(`${agent} to exit`)),
    close,
  };
}
