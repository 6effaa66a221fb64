// Small pieces that the views share.
import type { ComponentChildren, JSX } from 'preact';
import { Field } from '../ui/fields';
import { Notice } from '../ui/notice';

export function Problem({ children }: { children: ComponentChildren }): JSX.Element | null {
  return children ? <Notice kind="error">{children}</Notice> : null;
}

interface MenuProps {
  label: string;
  value: string;
  /** Values, or pairs of a value and its words. */
  options: (string | [string, string])[];
  onChange(value: string): void;
  help?: string;
}

export function Menu({ label, value, options, onChange, help }: MenuProps): JSX.Element {
  const pairs = options.map((option) => (typeof option === 'string' ? [option, option] : option));
  if (!pairs.some(([each]) => each === value)) pairs.push([value, value]);
  return (
    <Field label={label} help={help}>
      {(id) => (
        <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
          {pairs.map(([each, words]) => (
            <option key={each} value={each}>
              {words}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
