// Runs the built program as a user would.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const build = resolve(process.env.NNLAB_BUILD ?? 'build');
export const program = join(build, 'nnlab');

export function nnlab(...args) {
  return spawnSync(program, args, { encoding: 'utf8', maxBuffer: 1 << 28 });
}

export function nnlabJson(...args) {
  const { status, stdout, stderr } = nnlab(...args, '--json');
  if (status !== 0 && status !== 1) throw new Error(`nnlab exited with ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

/** A path in a folder that goes when the test ends. The file is written if it has content. */
export function scratch(name, content = undefined) {
  const folder = mkdtempSync(join(tmpdir(), 'nnlab-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = join(folder, name);
  if (content !== undefined) writeFileSync(path, content);
  return path;
}
