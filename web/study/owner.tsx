// The owner's page. Its file holds nothing private: all that it shows needs the secret.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Writing } from '../ui/fields';
import { Problem } from '../ui/notice';
import { Table } from '../ui/table';
import { mount } from './mount';
import { ask, attempt, opened, problem, secret } from './owner_state';
import { PlanForm } from './plan_form';
import { StateBadge, StudyPage } from './study_page';
import type { StudySummary } from './types';
import { useFresh } from './use_fresh';

function Gate(): JSX.Element {
  const [typed, setTyped] = useState('');
  const enter = (event: Event): void => {
    event.preventDefault();
    attempt(() =>
      ask('GET', '', undefined, typed.trim()).then(() => (secret.value = typed.trim())),
    );
  };
  return (
    <form class="card stack" onSubmit={enter}>
      <p class="prose">
        A study tests many people at one address, keeps every answer, and compares them with neural
        networks. To get the owner's secret, run <code>nnlab study secret</code> on the server.
      </p>
      <div class="row bottom">
        <Writing
          label="Secret"
          required
          line={{ type: 'password', size: 34 }}
          value={typed}
          onInput={setTyped}
        />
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
        <Table
          label="Studies"
          headings={['Name', 'State', 'Finished']}
          rows={list!.studies.map(({ id, name, open, participants, finished }) => [
            <a href={`#${id}`}>{name}</a>,
            <StateBadge open={open} />,
            `${finished} of ${participants}`,
          ])}
        />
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
            <button class="quiet" onClick={() => (secret.value = '')}>
              Sign out
            </button>
          </div>
        )}
      </div>
      <Problem>{problem.value}</Problem>
      <Opened />
    </div>
  );
}

mount(<Owner />);
