-- AlterTable
ALTER TABLE "PlaySession" ADD COLUMN     "owner" TEXT;
