// Above the lab: a link's goal as a challenge or, on a first visit, the lessons.
import type { JSX } from 'preact';
import { shown } from '../lab/state';
import { Link } from '../shell/link';
import { kept } from '../ui/kept';
import { Notice } from '../ui/notice';

const offered = kept('localStorage', 'lessons offered', false);

export default function Offer(): JSX.Element | null {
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
  if (offered.value || shown.value?.preset === 'table') return null;
  return (
    <Notice>
      New here? Short lessons show how a network learns, and five puzzles show how it fails.
      <span class="row" onClick={() => (offered.value = true)}>
        <Link view="lessons" class="button small primary">
          See the lessons
        </Link>
        <button class="quiet small">No thanks</button>
      </span>
    </Notice>
  );
}
