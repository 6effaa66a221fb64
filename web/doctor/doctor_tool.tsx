import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SolutionSearch } from '../classroom/solution';
import type { Challenge } from '../classroom/types';
import { useCall, useWork } from '../core/hooks';
import { binding, diagnosisWanted, marks, shown } from '../lab/state';
import { Check, Menu, toggled } from '../ui/fields';
import { GoalFields, useGoal } from '../ui/goal';
import { WorkProgress } from '../ui/progress';
import { DiagnosisView } from './diagnosis_view';
import { Elsewhere, OpenButton } from './open_run';
import { RepairView } from './repair_view';
import type { Diagnosis, Finding, Offer, Repair } from './types';
import './doctor.css';

function Diagnose({ link }: { link: string }): JSX.Element {
  const work = useWork<Diagnosis>('diagnose');
  const diagnosis = work.result?.link ? work.result : undefined;
  const [finding, setFinding] = useState<Finding>();
  const marked = diagnosis?.link === link ? finding : undefined;
  useEffect(() => {
    marks.value = { neurons: marked?.neurons, epochs: marked?.epochs ?? undefined };
    return () => void (marks.value = {});
  }, [marked]);
  useEffect(() => {
    if (diagnosisWanted.value) work.start({ link });
    diagnosisWanted.value = false;
  }, [diagnosisWanted.value]);
  return (
    <section class="stack">
      <div class="row apart">
        <div>
          <h2>Why does it fail?</h2>
          <p class="muted">
            The doctor trains this setup on many seeds, and tests each suspicion by trying its
            remedy.
          </p>
        </div>
        <button class="primary" disabled={work.running} onClick={() => work.start({ link })}>
          Diagnose
        </button>
      </div>
      <WorkProgress work={work} />
      <Elsewhere link={diagnosis?.link} />
      {diagnosis && (
        <DiagnosisView
          diagnosis={diagnosis}
          onMark={setFinding}
          actions={(mended) => <OpenButton link={mended}>Open the mended setup</OpenButton>}
        />
      )}
    </section>
  );
}

function FindFix({ link }: { link: string }): JSX.Element {
  const work = useWork<Repair>('repair');
  const [mostChanges, setMostChanges] = useState(8);
  const [locks, setLocks] = useState<string[]>([]);
  const [allMenus, setAllMenus] = useState(false);
  const offer = useCall<Offer>('doctor.settings', { link, all_menus: allMenus }).value;
  const [goal, setGoal] = useGoal(offer?.goal, offer?.classifies);
  const free = offer?.settings.filter((setting) => setting.free) ?? [];
  const locked = free.map(({ key }) => key).filter((key) => locks.includes(key));
  const start = (event: Event): void => {
    event.preventDefault();
    work.start({
      link,
      goal,
      locked,
      most_changes: mostChanges,
      all_menus: allMenus,
    });
  };
  return (
    <section class="stack doctor-next">
      <form class="stack" onSubmit={start}>
        <div class="row apart bottom">
          <div>
            <h2>What is the smallest fix?</h2>
            <p class="muted">
              A search for the fewest changes that reach a goal, checked on fresh seeds.
            </p>
          </div>
          <div class="row bottom">
            <GoalFields goal={goal} classifies={offer?.classifies} onChange={setGoal} />
            <Menu
              label="Most changes"
              value={mostChanges}
              options={[1, 2, 3, 4, 5, 6, 7, 8]}
              onChoose={setMostChanges}
            />
            <button class="primary" disabled={work.running}>
              Find a fix
            </button>
          </div>
        </div>
        <details>
          <summary>
            Keep some settings as they are{locked.length > 0 && ` (${locked.length})`}
          </summary>
          <div class="choices narrow">
            {free.map(({ key, label }) => (
              <Check
                key={key}
                checked={locked.includes(key)}

                onChange={(on) => setLocks(toggled(locked, key, on))}
              >
                {label}
              </Check>
            ))}
          </div>
          {(allMenus || shown.value?.playground_address) && (
            <Check checked={allMenus} onChange={setAllMenus}>
              Also try what the TensorFlow Playground lacks, such as Adam
            </Check>
          )}
        </details>
      </form>
      <WorkProgress work={work} />
      <Elsewhere link={work.result?.given?.link} />
      {work.result && (
        <RepairView
          repair={work.result}
          actions={(fixed) => <OpenButton link={fixed}>Apply this fix</OpenButton>}
        />
      )}
    </section>
  );
}

function FixChallenge({ challenge }: { challenge: Challenge }): JSX.Element {
  return (
    <section class="stack doctor-next">
      <div>
        <h2>What is the smallest fix?</h2>
        <p class="muted">
          A search from the setup as it was given, for the challenge’s goal and within its rules.
        </p>
      </div>
      <SolutionSearch
        challenge={challenge}
        label="Find a fix"
        actions={(fixed) => <OpenButton link={fixed}>Apply this fix</OpenButton>}
      />
    </section>
  );
}

export default function DoctorTool(): JSX.Element | null {
  const link = shown.value?.link;
  const { challenge } = binding.value;
  return link ? (
    <div class="stack">
      <Diagnose link={link} />
      {challenge?.file.goal ? <FixChallenge challenge={challenge} /> : <FindFix link={link} />}
    </div>
  ) : null;
}
