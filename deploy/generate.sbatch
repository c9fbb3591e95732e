#!/usr/bin/env bash
# Pre-generates a world as a Slurm job array, a shard for each task. The arguments are those of `worldloom generate`:
#
#   sbatch --array=0-15 deploy/generate.sbatch Assets.zip my-mod --world My_World --seed 42 --radius 8192 --out /shared/world
#
# Every node needs the command (on the PATH, or named in WORLDLOOM), the packs and the folder. A task that is requeued
# resumes its shard. After a failure, submit the same command again: it adds only what is missing.
#
#SBATCH --job-name=worldloom
#SBATCH --array=0-7
#SBATCH --cpus-per-task=4
#SBATCH --mem=1G
#SBATCH --requeue
#SBATCH --open-mode=append
#SBATCH --output=worldloom-%A_%a.log
set -euo pipefail

first=${SLURM_ARRAY_TASK_MIN:?submit this script with sbatch}
if ((SLURM_ARRAY_TASK_MAX - first + 1 != SLURM_ARRAY_TASK_COUNT)); then
    echo "error: --array must be one range without gaps, such as 0-15" >&2
    exit 2
fi
shard=$((SLURM_ARRAY_TASK_ID - first))/$SLURM_ARRAY_TASK_COUNT

exec "${WORLDLOOM:-worldloom}" generate --shard "$shard" --threads "$SLURM_CPUS_PER_TASK" "$@"
