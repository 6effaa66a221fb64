import type { JSX } from 'preact';
import { openInLab, play } from '../lab/run';
import { scrollToLab } from '../lab/toolbox';
import { openLink, shown } from '../lab/state';

export async function runInLab(link: string): Promise<void> {
  if (await openInLab(link)) play();
}

export function OpenButton({ link, children }: { link: string; children: string }): JSX.Element {
  const open = (): void => {
    void runInLab(link);
    scrollToLab();
  };
  const current = shown.value?.link === link;
  return (
    <button class="primary" onClick={open} disabled={current}>
      {current ? 'Applied' : children}
    </button>
  );
}

/** Says so when a result is about another setup than the lab's, and leads back to that one. */
export function Elsewhere({ link }: { link?: string }): JSX.Element | null {
  if (!link || shown.value?.link === link) return null;
  return (
    <div class="row fine">
      The lab has moved on from the setup that this is about.
      <button class="small" onClick={() => openLink(link)}>
        Go back to it
      </button>
    </div>
  );
}
