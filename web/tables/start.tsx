export default function TableStart(): null {
  return null;
}
