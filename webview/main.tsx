import '@vscode/codicons/dist/codicon.css';
import { render } from 'preact';
import './ui/base.css';
import './ui/controls.css';
import './ui/layers.css';
import './ui/text.css';
import { App } from './app/App';
import { editor } from './host/channel';
import { reportLooks } from './host/looks';
import { keepFocus } from './ui/focus';
import { keepEditorMenuToText } from './ui/Menu';

render(<App />, document.body.appendChild(document.createElement('div')));
keepFocus();
keepEditorMenuToText();
reportLooks();
editor.postMessage({ type: 'ready' });
