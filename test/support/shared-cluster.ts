// Vitest runs this once, before the project "postgres". Each test makes a database of its own in the cluster.
import { hasPostgres, startCluster } from "./cluster.ts";

export default async function setup(project) {
  if (!hasPostgres) return undefined;
  const cluster = await startCluster(["fsync=off", "max_connections=500"]);
  project.provide("cluster", cluster.url);
  return cluster.remove;
}
