import type { JSX } from 'preact';
import { Menu } from './parts';
import { linkedSchemes, source, task } from './state';

/** What every model has to learn. */
export function TaskFields(): JSX.Element {
  const sources: [string, string][] = [
    ['A,B', 'A and B'],
    ['C,D', 'C and D'],
    ['A,B,C,D', 'A, B, C and D'],
    ['mine', 'Your schemes'],
  ];
  if (linkedSchemes.value.length > 0) sources.push(['linked', 'From the link']);
  const field = (key: string, label: string, options: string[]): JSX.Element => (
    <Menu
      label={label}
      value={task.value[key] ?? ''}
      options={options}
      onChange={(value) => (task.value = { ...task.value, [key]: value })}
    />
  );
  return (
    <>
      <Menu
        label="Schemes"
        value={source.value}
        options={sources}
        onChange={(value) => (source.value = value)}
      />
      {field('stringLength', 'Letters', ['4', '5', '6', '7', '8', '10', '12', '16'])}
      {field('examples', 'Examples', ['20', '43', '100', '400', '700', '1500', '2500'])}
    </>
  );
}
