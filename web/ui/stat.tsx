import type { ComponentChildren, JSX } from 'preact';

interface Props {
  name: ComponentChildren;
  /** In small type after the figure. */
  note?: ComponentChildren;
  id?: string;
  children: ComponentChildren;
}

/** A named figure, for a <dl>. */
export function Stat({ name, note, id, children }: Props): JSX.Element {
  return (
    <div class="stat">
      <dt>{name}</dt>
      <dd>
        <span id={id}>{children}</span>
        {note && <small> {note}</small>}
      </dd>
    </div>
  );
}
