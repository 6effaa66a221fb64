// Kills the server with SIGKILL at random moments under load, and looks for every acknowledged answer.
//   node bench/study-crash.mjs [PARTICIPANTS] [KILLS]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { crashRepeatedly, lostAnswers, study } from './study-crowd.mjs';

const [count = 500, kills = 20] = process.argv.slice(2).map(Number);
const folder = mkdtempSync(join(tmpdir(), 'nnlab-'));
const database = join(folder, 'studies.db');
const { id } = study(database, 'create', 'Crashes');
const people = await crashRepeatedly(database, id, count, kills);
const acknowledged = people.reduce((sum, person) => sum + person.acknowledged.length, 0);
const lost = lostAnswers(database, id, people).length;
console.log(
  `${kills} kills, ${people.length} participants, ${acknowledged} answers acknowledged, ${lost} lost`,
);
rmSync(folder, { recursive: true });
process.exitCode = lost > 0 || acknowledged === 0 ? 1 : 0;
