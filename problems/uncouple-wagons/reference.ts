export function uncouple(train: number[], stays: (wagon: number) => boolean): number[] {
  return train.filter((wagon) => !stays(wagon));
}
