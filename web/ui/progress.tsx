import type { JSX } from 'preact';
import type { Working } from '../core/hooks';
import { Notice } from './notice';

/** A bar and a Cancel button while work runs, or its error. */
export function WorkProgress({ work }: { work: Working<unknown> }): JSX.Element | null {
  if (work.error) return <Notice kind="error">{work.error}</Notice>;
  if (!work.running) return null;
  return (
    <div class="row">
      <progress value={work.share} aria-label="Progress" />
      <span class="muted">{work.label}…</span>
      <button class="small" onClick={work.cancel}>
        Cancel
      </button>
    </div>
  );
}
