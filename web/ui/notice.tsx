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

/** An error, if there is one. */
export function Problem({ children }: Pick<Props, 'children'>): JSX.Element | null {
  return children ? <Notice kind="error">{children}</Notice> : null;
}

export function Warnings({ of = [] }: { of?: string[] }): JSX.Element | null {
  return of.length ? <Notice kind="warning">{of.join('\n')}</Notice> : null;
}
