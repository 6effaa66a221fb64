// The owner's page. Its file holds nothing private: all that it shows needs the secret.
import '../ui/base.css';
import './study.css';
import { render, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Field } from '../ui/fields';
import { Notice } from '../ui/notice';
import { ask, attempt, keepSecret, opened, problem, secret } from './owner_state';
import { PlanForm } from './plan_form';
import { StateBadge, StudyPage } from './study_page';
import type { StudySummary } from './types';
import { useFresh } from './use_fresh';

function Gate(): JSX.Element {
  const [typed, setTyped] = useState('');
  const enter = (event: Event): void => {
    event.preventDefault();
    attempt(() => ask('GET', '', undefined, typed.trim()).then(() => keepSecret(typed.trim())));
  };
  return (
    <form class="card stack" onSubmit={enter}>
      <p class="prose">
        A study tests many people at one address, keeps every answer, and compares them with neural
        networks. To get the owner's secret, run <code>nnlab study secret</code> on the server.
      </p>
      <div class="row bottom">
        <Field label="Secret">
          {(id) => (
            <input
              id={id}
              type="password"
              size={34}
              required
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          )}
        </Field>
        <button class="primary">Sign in</button>
      </div>
    </form>
  );
}

function StudyList(): JSX.Element {
  const [list] = useFresh<{ studies: StudySummary[] }>('');
  return (
    <section class="card stack">
      <div class="row apart">
        <h2>Your studies</h2>
        <a class="button primary" href="#new">
          New study
        </a>
      </div>
      {list?.studies.length === 0 && (
        <p class="muted">None yet. Create one, and send its address to your participants.</p>
      )}
      {Boolean(list?.studies.length) && (
        <table class="numbers">
          <thead>
            <tr>
              <th>Name</th>
              <th>State</th>
              <th>Finished</th>
            </tr>
          </thead>
          <tbody>
            {list!.studies.map(({ id, name, open, participants, finished }) => (
              <tr key={id}>
                <td>
                  <a href={`#${id}`}>{name}</a>
                </td>
                <td>
                  <StateBadge open={open} />
                </td>
                <td>
                  {finished} of {participants}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

function Opened(): JSX.Element {
  if (!secret.value) return <Gate />;
  if (opened.value === '') return <StudyList />;
  if (opened.value === 'new') return <PlanForm onDone={(id = '') => (location.hash = id)} />;
  return <StudyPage key={opened.value} id={opened.value} />;
}

function Owner(): JSX.Element {
  return (
    <div class="study wide stack">
      <div class="row apart">
        <h1>nnlab studies</h1>
        {secret.value && (
          <div class="row">
            {opened.value && (
              <a class="button quiet" href="#">
                All studies
              </a>
            )}
            <button class="quiet" onClick={() => keepSecret('')}>
              Sign out
            </button>
          </div>
        )}
      </div>
      {problem.value && <Notice kind="error">{problem.value}</Notice>}
      <Opened />
    </div>
  );
}

render(<Owner />, document.getElementById('app')!);
