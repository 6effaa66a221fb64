import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Bar } from '../ui/bar';
import { plural, showCount, showShare } from '../ui/format';
import { Notice } from '../ui/notice';
import { BeforeAndAfter } from './picture';
import type { Fix, Measured, Repair } from './types';

const noticeKinds = {
  searching: 'info',
  'already-met': 'good',
  fixed: 'good',
  'no-fix': 'warning',
} as const;

function OwnSeed({ measured }: { measured: Measured }): JSX.Element {
  const passes = measured.own_seed_passes;
  return (
    <span class={`badge ${passes ? 'good' : 'error'}`}>
      this seed {passes ? 'passes' : 'fails'}
    </span>
  );
}

function PassRate({
  measured: { pass_rate, pass_interval, seeds },
}: {
  measured: Measured;
}): JSX.Element {
  const [low, high] = pass_interval.map((share) => showShare(share, 0));
  return (
    <span class="doctor-rate">
      <Bar share={pass_rate} />
      <span>
        <strong>{showShare(pass_rate, 0)}</strong>{' '}
        <span class="fine">
          of {seeds} seeds ({low} to {high})
        </span>
      </span>
    </span>
  );
}

interface Props {
  repair: Repair;
  actions(link: string): ComponentChildren;
}

export function RepairView({ repair, actions }: Props): JSX.Element | null {
  const { given, fixes, closest, verdict } = repair;
  const [changes, setChanges] = useState<number>();
  if (!given) return null;
  const offered = closest ? [closest] : fixes;
  // Until one is picked, the smallest fix that will work when it is applied.
  const chosen: Fix | undefined =
    offered.find((fix) => fix.changes === changes) ??
    offered.find((fix) => fix.own_seed_passes) ??
    offered.at(0);
  const before = { title: 'Before', picture: given.picture, badge: <OwnSeed measured={given} /> };
  const after = chosen && {
    title: 'After',
    picture: chosen.picture,
    badge: <OwnSeed measured={chosen} />,
  };
  return (
    <div class="stack">
      <Notice kind={noticeKinds[verdict]}>{repair.summary}</Notice>
      <div class="columns">
        <div class="stack">
          <div class="doctor-fix-head doctor-given">
            <span class="muted">As given</span>
            <PassRate measured={given} />
          </div>
          {offered.map((fix) => (
            <article
              key={fix.changes}
              class={`doctor-choice doctor-fix ${fix === chosen ? 'chosen' : ''}`}
            >
              <button
                class="doctor-fix-head"
                aria-pressed={fix === chosen}
                onClick={() => setChanges(fix.changes)}
              >
                <strong>{closest ? 'Closest' : plural(fix.changes, 'change')}</strong>
                <PassRate measured={fix} />
              </button>
              {fix === chosen ? (
                <>
                  <ul>
                    {fix.edits.map(({ key, text, reason }) => (
                      <li key={key}>
                        {text}
                        <div class="fine">{reason}</div>
                      </li>
                    ))}
                  </ul>
                  <div class="row">{actions(fix.link)}</div>
                </>
              ) : (
                <p class="fine">{fix.edits.map(({ text }) => text).join(' · ')}</p>
              )}
            </article>
          ))}
          <p class="fine">
            From {showCount(repair.runs)} runs. The pass rates are from seeds that the search never
            saw, with 95% intervals.
          </p>
        </div>
        <BeforeAndAfter sides={after ? [before, after] : [before]} />
      </div>
    </div>
  );
}
