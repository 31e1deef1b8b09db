import { makeChange, type Change } from '../../host/changes';
import { drafted } from '../../host/memory';
import { showFailure } from '../../host/notices';
import { TextInput } from '../../ui/TextInput';

interface QuickAddProps {
  readonly name: string;
  readonly label: string;
  readonly add: (text: string) => Promise<Change>;
}

/** One line that is added at Enter. It is empty again at once, so that several can be typed in a row. */
export function QuickAdd({ name, label, add }: QuickAddProps) {
  const text = drafted(`quick add ${name}`, '');

  function submit(): void {
    const typed = text.value.trim();
    if (!typed) return;
    text.value = '';
    makeChange(() => add(typed)).catch((refusal: unknown) => {
      text.value = `${typed} ${text.value}`.trim();
      showFailure(refusal);
    });
  }

  return (
    <TextInput
      {...{ name, label }}
      placeholder={`+ ${label}`}
      value={text.value}
      onInput={(typed) => (text.value = typed)}
      onSubmit={submit}
    />
  );
}
