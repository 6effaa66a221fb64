// Above the lab: a link's goal as a challenge or, on a first visit, the lessons.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shown } from '../lab/state';
import { Link } from '../shell/link';
import { Notice } from '../ui/notice';

const offered = 'nnlab lessons offered';

export default function Offer(): JSX.Element | null {
  const [fresh, setFresh] = useState(() => localStorage.getItem(offered) === null);
  const dismiss = (): void => {
    localStorage.setItem(offered, 'yes');
    setFresh(false);
  };
  if (shown.value?.link.includes('goalTestLossMinThreshold')) {
    return (
      <Notice>
        This link sets a goal.
        <Link view="challenge" hash={shown.value.link} class="button small primary">
          Open it as a challenge
        </Link>
      </Notice>
    );
  }
  if (!fresh || shown.value?.settings.hideText?.value === 'true') return null;
  return (
    <Notice>
      New here? Short lessons show how a network learns, and five puzzles show how it fails.
      <span class="row" onClick={dismiss}>
        <Link view="lessons" class="button small primary">
          See the lessons
        </Link>
        <button class="quiet small">No thanks</button>
      </span>
    </Notice>
  );
}
