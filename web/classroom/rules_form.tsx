// The part of a draft that says what must be reached, and what may change.
import type { JSX } from 'preact';
import { useCall } from '../core/hooks';
import { Control } from '../lab/control';
import { valueOf } from '../lab/state';
import { Check, Field, Menu, TextBox, toggled, Writing } from '../ui/fields';
import { showShare } from '../ui/format';
import { GoalFields, usualGoal } from '../ui/goal';
import { draft, update } from './draft';

interface OpenSetting {
  key: string;
  label: string;
  input: boolean;
  flag: boolean;
}

const shares = new Map([
  ['', 'The setup’s own seed'],
  ['0.25', 'A quarter of the seeds'],
  ['0.5', 'Half of the seeds'],
  ['0.75', 'Three quarters of the seeds'],
  ['1', 'Every seed'],
]);
const menus = { usual: 'The Playground’s', all: 'All of nnlab’s menus', any: 'Any value' };

function Terms(): JSX.Element {
  const file = draft.value;
  const levels = [file.goal ?? []].flat();
  const share = String(file.pass_share ?? '');
  return (
    <div class="fields wide">
      <GoalFields
        goal={levels.at(-1)!}
        onChange={(goal) => update({ goal: levels.with(-1, goal) })}
      />
      <Control name={valueOf('updates') ? 'updates' : 'epochs'} />
      <Menu
        label="Must be met on"
        value={share}
        options={[
          ...new Map(shares).set(
            share,
            shares.get(share) ?? `${showShare(Number(share), 0)} of the seeds`,
          ),
        ]}
        onChoose={(chosen) => update({ pass_share: chosen ? Number(chosen) : undefined })}
      />
      <Writing label="Seeds" value={file.seeds} onInput={(seeds) => update({ seeds })} />
      <Writing
        label="Most changes"
        placeholder="No limit"
        value={file.most_changes}
        onInput={(most_changes) => update({ most_changes })}
      />
      <Menu
        label="Settings and values"
        value={file.menus ?? 'usual'}
        options={Object.entries(menus)}
        onChoose={(chosen) => update({ menus: chosen })}
      />
    </div>
  );
}

function Freedoms(): JSX.Element {
  const file = draft.value;
  const challenge = JSON.stringify({ nnlab_challenge: 1, setup: file.setup, menus: file.menus });
  const settings = useCall<OpenSetting[]>('challenge.settings', { challenge }).value ?? [];
  const isOpen = ({ key }: OpenSetting): boolean => !file.locked?.includes(key);
  const allow = (key: string, text: string): void => {
    const allowed = { ...file.allowed, [key]: text.split(/[\s;]+|,(?=\s)/).filter(Boolean) };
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
              onChange={(open) => update({ locked: toggled(file.locked, setting.key, !open) })}
            >
              {setting.label}
            </Check>
          ))}
        </div>
      </fieldset>
      <fieldset>
        <legend class="muted">Inputs that an answer must use</legend>
        <div class="choices narrow">
          {' '}
          {settings
            .filter(({ input }) => input)
            .map(({ key, label }) => (
              <Check
                key={key}
                checked={file.required_inputs?.includes(key) ?? false}
                onChange={(on) =>
                  update({ required_inputs: toggled(file.required_inputs, key, on) })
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
                    value={file.allowed?.[key]?.join(' ') ?? ''}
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

export function RulesForm(): JSX.Element {
  const file = draft.value;
  const fixable = file.goal !== undefined;
  return (
    <>
      <Check checked={fixable} onChange={(on) => update({ goal: on ? usualGoal : undefined })}>
        Ask for a fix, as well as an explanation
      </Check>
      {fixable && <Terms />}
      {fixable && <Freedoms />}
      <Check checked={file.doctor ?? false} onChange={(doctor) => update({ doctor })}>
        Let students ask the doctor
      </Check>
    </>
  );
}
