import type { JSX } from 'preact';
import { Menu } from '../ui/fields';
import { builtInSchemes } from './models';
import { linkedSchemes, source, task } from './state';

/** What every model has to learn. */
export function TaskFields(): JSX.Element {
  const sources: [string, string][] = [...builtInSchemes, ['mine', 'Your schemes']];
  if (linkedSchemes.value.length > 0) sources.push(['linked', 'From the link']);
  const field = (key: string, label: string, options: string[]): JSX.Element => (
    <Menu
      label={label}
      value={task.value[key] ?? ''}
      options={options}
      onChoose={(value) => (task.value = { ...task.value, [key]: value })}
    />
  );
  return (
    <>
      <Menu
        label="Schemes"
        value={source.value}
        options={sources}
        onChoose={(value) => (source.value = value)}
      />
      {field('stringLength', 'Letters', ['4', '5', '6', '7', '8', '10', '12', '16'])}
      {field('examples', 'Examples', ['20', '43', '100', '400', '700', '1500', '2500'])}
    </>
  );
}
