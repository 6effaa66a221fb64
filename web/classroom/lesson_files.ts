// Every file in lessons/, in their order.

export interface LessonFile {
  title: string;
  summary: string;
  group: string;
  order: number;
  credit?: string;
  challenge?: object;
}

const files = import.meta.glob<LessonFile>('../../lessons/*.json', {
  eager: true,
  import: 'default',
});
export const lessons = Object.entries(files)
  .map(([path, file]) => ({ name: path.replace(/.*\/|\.json$/g, ''), file }))
  .sort((a, b) => a.file.order - b.file.order);
