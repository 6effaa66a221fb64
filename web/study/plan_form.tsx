import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Writing } from '../ui/fields';
import { ask, attempt } from './owner_state';
import { TestFields, usualChoices } from './test_fields';
import type { Study, TestChoices } from './types';

/** Creates a study, or edits the one that is given. */
export function PlanForm({
  study,
  onDone,
}: {
  study?: Study;
  onDone(id?: string): void;
}): JSX.Element {
  const [name, setName] = useState(study?.name ?? '');
  const [code, setCode] = useState(study?.code ?? '');
  const [choices, setChoices] = useState<TestChoices>(study ?? usualChoices);
  const [saving, setSaving] = useState(false);
  const save = (event: Event): void => {
    event.preventDefault();
    setSaving(true);
    attempt(async () => {
      const plan = { ...choices, name, code };
      const saved = study ? ask('PUT', `/${study.id}`, plan) : ask('POST', '', plan);
      onDone((await (await saved.finally(() => setSaving(false))).json()).id);
    });
  };
  const fixed = Boolean(study?.answers);
  return (
    <form class="card stack" onSubmit={save}>
      <h2>{study ? 'Edit the study' : 'New study'}</h2>
      <div class="columns">
        <Writing
          label="Name"
          help="Participants see it as the title of their page."
          required
          value={name}
          onInput={setName}
        />
        <Writing
          label="Completion code"
          help="Prolific expects one code for everyone. Leave this empty to give each person their own."
          placeholder="A different one for each person"
          value={code}
          onInput={setCode}
        />
      </div>
      {fixed && <p class="fine">This study has answers, so its rules cannot change.</p>}
      <TestFields choices={choices} disabled={fixed} onChange={setChoices} />
      <div class="row">
        <button class="primary" disabled={saving}>
          {study ? 'Save' : 'Create'}
        </button>
        <button type="button" onClick={() => onDone(study?.id)}>
          Cancel
        </button>
      </div>
    </form>
  );
}
