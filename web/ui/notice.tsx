import type { ComponentChildren, JSX } from 'preact';

interface Props {
  kind?: 'info' | 'good' | 'warning' | 'error';
  children: ComponentChildren;
}

export function Notice({ kind = 'info', children }: Props): JSX.Element {
  return (
    <div class={`notice ${kind}`} role={kind === 'error' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}
