import type { ComponentChildren, JSX } from 'preact';
import { addressOf, navigate } from './route';

interface Props {
  view: string;
  hash?: string;
  class?: string;
  current?: boolean;
  children: ComponentChildren;
}

/** A link within the page, which does not reload it. */
export function Link({ view, hash, current, children, ...rest }: Props): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(view, hash);
    scrollTo(0, 0);
  };
  return (
    <a
      href={addressOf(view, hash)}
      onClick={follow}
      aria-current={current ? 'page' : undefined}
      {...rest}
    >
      {children}
    </a>
  );
}
