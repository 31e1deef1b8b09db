// The toolkit is deprecated. This is the only file that knows it.
import {
  provideVSCodeDesignSystem,
  vsCodeBadge,
  vsCodeButton,
  vsCodeCheckbox,
  vsCodeProgressRing,
} from '@vscode/webview-ui-toolkit';
import { createElement, type ComponentChildren, type VNode } from 'preact';
import { formatNumber } from '../language/translate';
import { isRepeat } from './clicks';
import { t } from './strings';

provideVSCodeDesignSystem().register(vsCodeBadge(), vsCodeButton(), vsCodeCheckbox(), vsCodeProgressRing());

const control = (tag: string, props: Record<string, unknown>, children?: ComponentChildren): VNode =>
  createElement<object>(tag as never, props, children);

interface ButtonProps {
  readonly onClick: () => void;
  readonly secondary?: boolean;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
}

export function Button({ onClick, secondary, disabled = false, children }: ButtonProps) {
  const appearance = secondary ? 'secondary' : 'primary';
  const click = (event: MouseEvent): void => (disabled || isRepeat(event) ? undefined : onClick());
  return control('vscode-button', { appearance, disabled, onClick: click }, children);
}

interface CheckboxProps {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
}

export function Checkbox({ checked, onChange, disabled = false, children }: CheckboxProps) {
  function report({ target }: Event): void {
    const box = target as HTMLInputElement;
    // The toolkit also reports a change that came from us.
    if (box.checked === checked) return;
    // It shows what is stored, so a refused change leaves no tick behind.
    box.checked = checked;
    onChange(!checked);
  }
  return control('vscode-checkbox', { checked, disabled, onchange: report }, children);
}

export const Badge = ({ count }: { readonly count: number }) => control('vscode-badge', {}, formatNumber(count));

export const Spinner = () => (
  <div class="spinner" role="status" aria-label={t('loading')}>
    {control('vscode-progress-ring', { 'aria-hidden': 'true' })}
  </div>
);
