/* The micro:bit has 256 kB of flash. Offering less makes the link fail if the program outgrows it. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 96000
  RAM : ORIGIN = 0x20000000, LENGTH = 16K
}
