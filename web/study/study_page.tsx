import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CopyButton } from '../ui/buttons';
import { plural } from '../ui/format';
import { Warnings } from '../ui/notice';
import { download } from '../ui/save';
import { ask, attempt } from './owner_state';
import { PlanForm } from './plan_form';
import { Figures, Sessions } from './results';
import type { Results, Study } from './types';
import { useFresh } from './use_fresh';

const exports = [
  ['answers.csv', 'Answers (CSV)'],
  ['participants.csv', 'Participants (CSV)'],
  ['study.json', 'Everything (JSON)'],
];

export function StateBadge({ open }: { open: boolean }): JSX.Element {
  return <span class={`badge ${open ? 'good' : ''}`}>{open ? 'open' : 'closed'}</span>;
}

function Invitation({ study }: { study: Study }): JSX.Element {
  const address = new URL(study.path, location.href);
  const local = /^(127\.|localhost$|\[::1\]$)/.test(address.hostname);
  return (
    <>
      <div class="row">
        <a class="mono" href={address.href} target="_blank">
          {address.href}
        </a>
        <CopyButton class="small" text={address.href}>
          Copy the address
        </CopyButton>
      </div>
      <p class="fine">
        Send this to participants. Add <code>&amp;participant=ID</code> to keep an id; those from
        Prolific and Mechanical Turk are kept by themselves.
        {local && (
          <>
            {' '}
            This address works on this computer only. For others, run{' '}
            <code>nnlab serve --host 0.0.0.0</code> and use the address that it prints.
          </>
        )}
      </p>
    </>
  );
}

export function StudyPage({ id }: { id: string }): JSX.Element {
  const path = `/${encodeURIComponent(id)}`;
  const [results, refresh] = useFresh<Results>(path);
  const [editing, setEditing] = useState(false);
  if (!results) return <p class="muted">Reading the results…</p>;
  const { study } = results;
  if (editing) return <PlanForm study={study} onDone={() => (setEditing(false), refresh())} />;
  const toggle = (): Promise<void> =>
    ask('POST', `${path}/${study.open ? 'close' : 'open'}`).then(refresh);
  const save = async (file: string): Promise<void> =>
    download(`${id}-${file}`, await (await ask('GET', `${path}/${file}`)).blob());
  const remove = async (): Promise<void> => {
    if (!confirm(`Delete “${study.name}” and its ${plural(study.answers, 'answer')} for good?`))
      return;
    await ask('DELETE', path);
    location.hash = '';
  };
  return (
    <>
      <section class="card stack">
        <div class="row apart">
          <h2 class="row">
            {' '}
            {study.name} <StateBadge open={study.open} />
          </h2>
          <div class="row">
            <button onClick={() => attempt(toggle)}>
              {study.open ? 'Close to newcomers' : 'Reopen'}
            </button>
            <button onClick={() => setEditing(true)}>Edit</button>
            <button onClick={() => attempt(remove)}>Delete</button>
          </div>
        </div>
        <p class="muted">
          Schemes {study.names.join(', ')}. A pass is {study.threshold}% in a window of{' '}
          {study.window}, before question {study.questions}.
        </p>
        {study.open ? (
          <Invitation study={study} />
        ) : (
          <p>Nobody else can start. Those who have started can finish.</p>
        )}
        <Warnings of={study.warnings} />
        <div class="row">
          <span class="muted">Save</span>
          {exports.map(([file, label]) => (
            <button key={file} class="small" onClick={() => attempt(() => save(file))}>
              {label}
            </button>
          ))}
        </div>
      </section>
      <Figures results={results} />
      {results.participants > 0 && <Sessions sessions={results.sessions} />}
    </>
  );
}
