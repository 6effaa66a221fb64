import type { ComponentChildren, InputHTMLAttributes, JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { Help } from './help';

interface FieldProps {
  label: string;
  help?: ComponentChildren;
  /** Shown at the end of the label's line. */
  reading?: string;
  /** Makes the control, which must take the id. */
  children(id: string): ComponentChildren;
}

export function Field({ label, help, reading, children }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <div class="field-head">
        <label for={id}>{label}</label>
        {help && <Help about={label}>{help}</Help>}
        {reading && <output aria-hidden="true">{reading}</output>}
      </div>
      {children(id)}
    </div>
  );
}

interface CheckProps {
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}

export function Check({ onChange, children, ...state }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        {...state}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}

export function ExplainedCheck({
  label,
  help,
  ...rest
}: Omit<CheckProps, 'children'> & Record<'label' | 'help', string>): JSX.Element {
  return (
    <span class="explained">
      <Check {...rest}>{label}</Check>
      <Help about={label}>{help}</Help>
    </span>
  );
}

/** A value, or a value and the words for it. */
export type Option<Value> = Value | [Value, string];

interface SelectProps<Value> {
  /** It is offered too, if the options lack it. */
  value: Value;
  options: Option<Value>[];
  id?: string;
  'aria-label'?: string;
  disabled?: boolean;
  onChoose(value: NoInfer<Value>): void;
}

export function Select<Value extends string | number>({
  value,
  options,
  onChoose,
  ...rest
}: SelectProps<Value>): JSX.Element {
  const pairs = options.map((option): [Value, string] =>
    Array.isArray(option) ? option : [option, `${option}`],
  );
  if (!pairs.some(([each]) => each === value)) pairs.unshift([value, `${value}`]);
  return (
    <select
      value={value}
      onChange={(event) => onChoose(pairs[event.currentTarget.selectedIndex][0])}
      {...rest}
    >
      {pairs.map(([each, words]) => (
        <option key={each} value={each}>
          {words}
        </option>
      ))}
    </select>
  );
}

export function Menu<Value extends string | number>({
  label,
  help,
  ...rest
}: SelectProps<Value> & Pick<FieldProps, 'label' | 'help'>): JSX.Element {
  return (
    <Field label={label} help={help}>
      {(id) => <Select id={id} {...rest} />}
    </Field>
  );
}

interface WritingProps extends Pick<FieldProps, 'label' | 'help'> {
  value?: string | number;
  placeholder?: string;
  required?: boolean;
  maxLength?: number;
  class?: string;
  /** Makes it a text area. */
  rows?: number;
  /** For a single line. */
  line?: InputHTMLAttributes;
  onInput(text: string): void;
}

/** A text that is taken as it is typed. */
export function Writing({
  label,
  help,
  value = '',
  rows,
  line,
  onInput,
  ...rest
}: WritingProps): JSX.Element {
  const common = {
    ...rest,
    value,
    onInput: (event: Event) => onInput((event.currentTarget as HTMLInputElement).value),
  };
  return (
    <Field label={label} help={help}>
      {(id) =>
        rows ? (
          <textarea id={id} rows={rows} {...common} />
        ) : (
          <input id={id} autocomplete="off" {...line} {...common} />
        )
      }
    </Field>
  );
}

interface TextProps {
  value: string;
  id?: string;
  label?: string;

  placeholder?: string;
  disabled?: boolean;
  /** Keeps a draft under this name while the tab is open, even if the page is left. */
  remember?: string;
  onCommit(text: string): void;
}

/** A text box that is taken on Enter or on leaving it. While it holds a draft, `value` leaves it alone. */
export function TextBox({ value, label, remember, onCommit, ...rest }: TextProps): JSX.Element {
  const key = `nnlab draft ${remember}`;
  const [draft, setDraft] = useState(() => (remember ? sessionStorage.getItem(key) : null));
  const keep = (text: string | null): void => {
    setDraft(text);
    if (remember && text !== null) sessionStorage.setItem(key, text);
    else sessionStorage.removeItem(key);
  };
  // A remembered draft stays until it is accepted, which shows as a new value.
  const sent = useRef(false);
  useEffect(() => void (sent.current && keep(null), (sent.current = false)), [value]);
  const commit = (): void => {
    if (draft === null) return;
    if (!remember || draft === value) keep(null);
    sent.current = Boolean(remember) && draft !== value;
    if (draft !== value) onCommit(draft);
  };
  return (
    <input
      type="text"
      autocomplete="off"
      spellcheck={false}
      aria-label={label}
      value={draft ?? value}
      onInput={(event) => keep(event.currentTarget.value)}
      onBlur={commit}
      onKeyDown={({ key }) => (key === 'Enter' ? commit() : key === 'Escape' && keep(null))}
      {...rest}
    />
  );
}

/** The list after a tick for `item` is set or cleared. */
export const toggled = <Item,>(list: Item[] = [], item: Item, on: boolean): Item[] => [
  ...list.filter((other) => other !== item),
  ...(on ? [item] : []),
];
