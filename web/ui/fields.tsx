import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';

/** A small "?" that opens an explanation. */
export function Help({
  about,
  children,
}: {
  about: string;
  children: ComponentChildren;
}): JSX.Element {
  const id = useId();
  const text = useRef<HTMLDivElement>(null);
  const place = (event: MouseEvent): void => {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const below = box.bottom < innerHeight * 0.7;
    Object.assign(text.current!.style, {
      left: `${Math.max(8, Math.min(box.left - 40, innerWidth - 280))}px`,
      top: below ? `${box.bottom + 4}px` : 'auto',
      bottom: below ? 'auto' : `${innerHeight - box.top + 4}px`,
    });
  };
  return (
    <>
      <button
        type="button"
        class="help"
        popovertarget={id}
        aria-label={`About ${about}`}
        onClick={place}
      >
        <svg
          width="14"
          height="14"
          viewBox="0 0 14 14"
          fill="none"
          stroke="currentColor"
          aria-hidden="true"
        >
          <circle cx="7" cy="7" r="6.300" />
          <path
            d="M5.200 5.600a1.800 1.800 0 1 1 2.600 1.600Q7 7.600 7 8.500M7 9.600v1.200"
            stroke-width="1.200"
          />
        </svg>
      </button>
      <div ref={text} id={id} popover="auto" class="help-text">
        {children}
      </div>
    </>
  );
}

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

interface TextProps {
  value: string;
  id?: string;
  label?: string;
  list?: string;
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

/** Copies text, and says that it did. */
export function CopyButton({
  text,
  children,
  ...rest
}: {
  text: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  const [copied, setCopied] = useState<string>();
  const copy = async (): Promise<void> => {
    // Browsers offer the clipboard only on https and on this computer's own addresses.
    if (!isSecureContext) return void prompt('Copy this:', text);
    await navigator.clipboard.writeText(text);
    setCopied(text);
    setTimeout(() => setCopied(undefined), 1500);
  };
  return (
    <button type="button" onClick={copy} aria-live="polite" {...rest}>
      {copied === text ? 'Copied' : children}
    </button>
  );
}
