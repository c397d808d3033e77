/* yomp batch: every query of a Moving AI scenario file. */
#include "command.h"

#include "message.h"

exit_status command_batch(const options *given) {
    complain("%s: scenario files are not supported", given->scenario);
    return EXIT_FAULT;
}
