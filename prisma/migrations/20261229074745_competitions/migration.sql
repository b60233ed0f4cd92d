-- CreateEnum
CREATE TYPE "CompetitionPhase" AS ENUM ('entries', 'running', 'finished');

-- AlterTable
ALTER TABLE "PlaySession" ADD COLUMN     "competitionId" TEXT;

-- CreateTable
CREATE TABLE "Competition" (
    "id" TEXT NOT NULL,
    "classId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "phase" "CompetitionPhase" NOT NULL DEFAULT 'entries',
    "seeds" INTEGER NOT NULL,
    "turnMs" INTEGER NOT NULL,
    "waitSeconds" INTEGER NOT NULL,
    "owner" TEXT,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Competition_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CompetitionMap" (
    "competitionId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "editionHash" TEXT NOT NULL,

    CONSTRAINT "CompetitionMap_pkey" PRIMARY KEY ("competitionId","number")
);

-- CreateTable
CREATE TABLE "Entrant" (
    "id" TEXT NOT NULL,
    "competitionId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "builtIn" TEXT,
    "competes" BOOLEAN NOT NULL DEFAULT true,
    "tokenHash" TEXT,
    "device" TEXT,
    "learnerId" TEXT,
    "memory" TEXT NOT NULL DEFAULT 'null',

    CONSTRAINT "Entrant_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Fixture" (
    "competitionId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "first" INTEGER NOT NULL,
    "second" INTEGER NOT NULL,
    "map" INTEGER NOT NULL,
    "seed" INTEGER NOT NULL,
    "result" TEXT,
    "lapses" TEXT NOT NULL DEFAULT '[]',
    "sessionId" TEXT,

    CONSTRAINT "Fixture_pkey" PRIMARY KEY ("competitionId","number")
);

-- CreateIndex
CREATE INDEX "Competition_classId_idx" ON "Competition"("classId");

-- CreateIndex
CREATE UNIQUE INDEX "Entrant_tokenHash_key" ON "Entrant"("tokenHash");

-- CreateIndex
CREATE INDEX "Entrant_learnerId_idx" ON "Entrant"("learnerId");

-- CreateIndex
CREATE UNIQUE INDEX "Entrant_competitionId_number_key" ON "Entrant"("competitionId", "number");

-- CreateIndex
CREATE UNIQUE INDEX "Fixture_sessionId_key" ON "Fixture"("sessionId");

-- CreateIndex
CREATE INDEX "Fixture_result_competitionId_idx" ON "Fixture"("result", "competitionId");

-- CreateIndex
CREATE INDEX "PlaySession_competitionId_idx" ON "PlaySession"("competitionId");

-- AddForeignKey
ALTER TABLE "PlaySession" ADD CONSTRAINT "PlaySession_competitionId_fkey" FOREIGN KEY ("competitionId") REFERENCES "Competition"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Competition" ADD CONSTRAINT "Competition_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CompetitionMap" ADD CONSTRAINT "CompetitionMap_competitionId_fkey" FOREIGN KEY ("competitionId") REFERENCES "Competition"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CompetitionMap" ADD CONSTRAINT "CompetitionMap_editionHash_fkey" FOREIGN KEY ("editionHash") REFERENCES "Edition"("hash") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_competitionId_fkey" FOREIGN KEY ("competitionId") REFERENCES "Competition"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "Learner"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Fixture" ADD CONSTRAINT "Fixture_competitionId_fkey" FOREIGN KEY ("competitionId") REFERENCES "Competition"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Fixture" ADD CONSTRAINT "Fixture_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "PlaySession"("id") ON DELETE SET NULL ON UPDATE CASCADE;
