// The part of a draft that says what must be reached, and what may change.
import type { JSX } from 'preact';
import { useCall } from '../core/hooks';
import { Control } from '../lab/control';
import { valueOf } from '../lab/state';
import { Check, Field, TextBox } from '../ui/fields';
import { blank, type Update } from './draft';
import { toggled } from './kept';
import { Menu, Writing } from './pieces';
import type { ChallengeFile } from './types';

interface Props {
  draft: ChallengeFile;
  update: Update;
}

interface OpenSetting {
  key: string;
  label: string;
  input: boolean;
  flag: boolean;
}

const metrics = {
  'test_loss<=': 'Test loss at most',
  'test_loss<': 'Test loss under',
  'train_loss<=': 'Training loss at most',
  'train_loss<': 'Training loss under',
  'test_accuracy>=': 'Test accuracy at least',
  'test_accuracy>': 'Test accuracy over',
  'train_accuracy>=': 'Training accuracy at least',
  'train_accuracy>': 'Training accuracy over',
};

const shares = {
  '': 'The setup’s own seed',
  '0.25': 'A quarter of the seeds',
  '0.5': 'Half of the seeds',
  '0.75': 'Three quarters',
  '1': 'Every seed',
};
const menus = { usual: 'The Playground’s', all: 'All of nnlab’s menus', any: 'Any value' };

function GoalFields({ draft, update }: Props): JSX.Element {
  const levels = [draft.goal ?? []].flat();
  const [, metric = '', bound = ''] = /^(\w+[<>]=?)(.*)$/.exec(levels.at(-1) ?? '') ?? [];
  const setGoal = (goal: string): void => update({ goal: [...levels.slice(0, -1), goal] });
  const setMetric = (chosen: string): void =>
    setGoal(
      chosen +
        (chosen.includes('loss') === metric.includes('loss')
          ? bound
          : chosen.includes('loss')
            ? '0.1'
            : '0.95'),
    );
  const share = String(draft.pass_share ?? '');
  return (
    <div class="fields wide">
      <Menu label="Goal" value={metric} options={metrics} onChoose={setMetric} />
      <Writing label="Bound" value={bound} onInput={(text) => setGoal(metric + text)} />
      <Control name={valueOf('updates') ? 'updates' : 'epochs'} />
      <Menu
        label="Must be met on"
        value={share}
        options={{ [share]: `${100 * Number(share)}% of the seeds`, ...shares }}
        onChoose={(chosen) => update({ pass_share: chosen ? Number(chosen) : undefined })}
      />
      <Writing label="Seeds" value={draft.seeds} onInput={(seeds) => update({ seeds })} />
      <Writing
        label="Most changes"
        placeholder="No limit"
        value={draft.most_changes}
        onInput={(most_changes) => update({ most_changes })}
      />
      <Menu
        label="Values"
        value={draft.menus ?? 'usual'}
        options={menus}
        onChoose={(chosen) => update({ menus: chosen })}
      />
    </div>
  );
}

function Freedoms({ draft, update }: Props): JSX.Element {
  const challenge = JSON.stringify({ nnlab_challenge: 1, setup: draft.setup, menus: draft.menus });
  const settings = useCall<OpenSetting[]>('challenge.settings', { challenge }).value ?? [];
  const isOpen = ({ key }: OpenSetting): boolean => !draft.locked?.includes(key);
  const allow = (key: string, text: string): void => {
    const allowed = { ...draft.allowed, [key]: text.split(/[\s;]+|,(?=\s)/).filter(Boolean) };
    if (allowed[key].length === 0) delete allowed[key];
    update({ allowed });
  };
  return (
    <>
      <fieldset>
        <legend class="muted">What students may change</legend>
        <div class="choices narrow">
          {settings.map((setting) => (
            <Check
              key={setting.key}
              checked={isOpen(setting)}
              onChange={(open) => update({ locked: toggled(draft.locked, setting.key, !open) })}
            >
              {setting.label}
            </Check>
          ))}
        </div>
      </fieldset>
      <fieldset>
        <legend class="muted">Inputs that an answer must use</legend>
        <div class="row">
          {settings
            .filter(({ input }) => input)
            .map(({ key, label }) => (
              <Check
                key={key}
                checked={draft.required_inputs?.includes(key) ?? false}
                onChange={(on) =>
                  update({ required_inputs: toggled(draft.required_inputs, key, on) })
                }
              >
                {label}
              </Check>
            ))}
        </div>
      </fieldset>
      <details>
        <summary>Allow only some values</summary>
        <p class="fine">
          List them with spaces between, such as 0.01 0.03 0.1, or 4-4 8-8 for shapes.
        </p>
        <div class="fields">
          {settings
            .filter((setting) => !setting.flag && isOpen(setting))
            .map(({ key, label }) => (
              <Field key={key} label={`Only: ${label.toLowerCase()}`}>
                {(id) => (
                  <TextBox
                    id={id}
                    placeholder="Any"
                    value={draft.allowed?.[key]?.join(' ') ?? ''}
                    onCommit={(text) => allow(key, text)}
                  />
                )}
              </Field>
            ))}
        </div>
      </details>
    </>
  );
}

export function RulesForm({ draft, update }: Props): JSX.Element {
  const fixable = draft.goal !== undefined;
  return (
    <>
      <Check checked={fixable} onChange={(on) => update({ goal: on ? blank.goal : undefined })}>
        Ask for a fix, as well as an explanation
      </Check>
      {fixable && <GoalFields draft={draft} update={update} />}
      {fixable && <Freedoms draft={draft} update={update} />}
      <Check checked={draft.doctor ?? false} onChange={(doctor) => update({ doctor })}>
        Let students ask the doctor
      </Check>
    </>
  );
}
