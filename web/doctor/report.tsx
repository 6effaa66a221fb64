// The script of a self-contained report; apps/cli/report_file.cc writes the rest.
import { render, type JSX } from 'preact';
import '../ui/base.css';
import './doctor.css';
import { DiagnosisView } from './diagnosis_view';
import { RepairView } from './repair_view';
import { SweepView } from './sweep_view';
import { TrainingView } from './training_view';
import type { Diagnosis, Repair, Sweep, Training } from './types';

type Report =
  | { kind: 'training'; result: Training }
  | { kind: 'sweep'; result: Sweep }
  | { kind: 'diagnosis'; result: Diagnosis }
  | { kind: 'repair'; result: Repair };

const showLink = (link: string | undefined): JSX.Element => <code class="fine">{link}</code>;

function View({ kind, result }: Report): JSX.Element {
  switch (kind) {
    case 'training':
      return <TrainingView training={result} />;
    case 'sweep':
      return <SweepView sweep={result} />;
    case 'diagnosis':
      return <DiagnosisView diagnosis={result} actions={showLink} />;
    case 'repair':
      return <RepairView repair={result} actions={showLink} />;
  }
}

const report = JSON.parse(document.getElementById('report')!.textContent!) as Report;

render(
  <main class="doctor-report">
    <h1>nnlab {report.kind}</h1>
    {showLink(report.kind === 'repair' ? report.result.given?.link : report.result.link)}
    <section class="card">
      <h2 class="unseen">Result</h2>
      <View {...report} />
    </section>
  </main>,
  document.body.appendChild(document.createElement('div')),
);
