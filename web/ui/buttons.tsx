import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';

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

interface FileProps {
  label: string;
  class?: string;
  accept?: string;
  onFile(file: File): void;
}

export function FileButton({ label, accept, onFile, ...rest }: FileProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = (): void => {
    const file = input.current!.files?.[0];
    if (file) onFile(file);
    input.current!.value = ''; // So that the same file can be chosen again.
  };
  return (
    <>
      <button type="button" onClick={() => input.current!.click()} {...rest}>
        {label}
      </button>
      <input ref={input} type="file" accept={accept} hidden onChange={take} />
    </>
  );
}
