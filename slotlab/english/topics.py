"""The topics that businesses of any trade sort their intents under."""

GENERAL_TOPIC, ANSWERS_TOPIC, OTHER_TOPIC = "general", "answers", "other"

_TYPICAL = {
    "access": "reset_password recover_account fix_login_problem unlock_account resend_code reset_pin",
    "account": "open_account close_account update_details change_email change_name change_address",
    "applications": "apply_for_job apply_for_permit check_application_status enroll_course join_club",
    "appointments": "book_appointment reschedule_appointment cancel_appointment book_technician",
    "banking": "check_balance list_transactions order_card apply_for_loan raise_limit send_money",
    "billing": "ask_about_bill dispute_charge request_invoice report_double_charge ask_about_fees",
    "bookings": "book_room book_flight book_table book_taxi change_booking cancel_booking extend_booking "
    "cancel_flight add_extra find_hotel search_cars buy_tickets",
    "contact": "ask_opening_hours find_store find_branch ask_for_contact_number speak_to_human",
    "delivery": "track_order change_delivery ask_about_delivery report_missing_delivery",
    "documents": "request_document request_certificate upload_document",
    "faults": "report_fault fix_device_problem request_repair report_breakdown claim_warranty",
    "feedback": "make_complaint give_feedback complain_about_service",
    "health": "refill_prescription get_test_results report_symptom ask_about_medication get_nutrition_advice",
    "insurance": "file_claim check_claim_status check_coverage change_policy cancel_policy add_dependent",
    "orders": "place_order change_order cancel_order order_food",
    "payments": "make_payment report_payment_problem update_payment_method set_up_autopay top_up",
    "plans": "change_plan cancel_subscription start_subscription renew_membership",
    "prices": "ask_price get_quote apply_discount_code report_discount_problem check_points",
    "products": "find_product check_stock check_availability ask_product_details get_recommendation",
    "returns": "return_item exchange_item request_refund check_refund_status report_damaged_item "
    "report_wrong_item report_missing_part",
    "security": "report_fraud report_hacked_account report_scam report_lost_card report_user",
    "services": "request_service request_supplies book_service start_service",
    "settings": "change_settings ask_how_to_use_feature recover_files link_account",
    "software": "report_app_problem report_error report_bug fix_connection_problem report_outage "
    "fix_download_problem fix_playback_problem",
}
TOPICS = {topic: tuple(names.split()) for topic, names in _TYPICAL.items()}
"""Each with the names of some intents that are typical of it."""
